# Reads a JSON array of scripts and prints what PowerShell's parser finds in each. Nothing is run.
using namespace System.Management.Automation.Language
param($Path)

$results = foreach ($source in [Text.Json.JsonSerializer]::Deserialize([IO.File]::ReadAllText($Path), [string[]])) {
    $errors = $null
    $tree = [Parser]::ParseInput($source, [ref]$null, [ref]$errors)
    $found = if (-not $errors) {
        foreach ($node in $tree.FindAll({ $true }, $true)) {
            if ($node -is [CommandAst]) {
                $words = foreach ($element in $node.CommandElements) {
                    if ($element -is [CommandParameterAst]) { '-' + $element.ParameterName }
                    elseif ($element -is [StringConstantExpressionAst]) { $element.Value }
                    elseif ($element -is [ConstantExpressionAst]) { $element.Extent.Text }
                    else { '?' }
                }
                @{ kind = 'command'; text = $node.Extent.Text; words = @($words) }
            }
            elseif ($node -is [InvokeMemberExpressionAst]) { @{ kind = 'call'; text = $node.Extent.Text } }
            elseif ($node -is [AssignmentStatementAst]) { @{ kind = 'assignment'; text = $node.Extent.Text } }
            elseif ($node -is [RedirectionAst]) { @{ kind = 'redirection'; text = $node.Extent.Text } }
            elseif ($node -is [ConvertExpressionAst]) { @{ kind = 'cast'; text = $node.Extent.Text } }
            elseif ($node -is [VariableExpressionAst]) { @{ kind = 'variable'; words = @($node.VariablePath.UserPath) } }
        }
    }
    @{ valid = -not $errors; found = @($found | Where-Object { $_ }) }
}
ConvertTo-Json @($results) -Depth 5 -Compress -EscapeHandling EscapeNonAscii
