# Reads a JSON array of names and prints what Get-Command says of each. Nothing is run.
param($Path)

$results = @{}
foreach ($name in Get-Content -Raw $Path | ConvertFrom-Json) {
    $command = Get-Command ([WildcardPattern]::Escape($name)) -CommandType Alias, Cmdlet, Function -ErrorAction Ignore |
        Where-Object Name -eq $name
    if (-not $command) { continue }
    if ($command.CommandType -eq 'Alias') {
        $results[$name] = @{ aliasOf = $command.Definition }
        continue
    }
    $parameters = foreach ($parameter in (Get-Command $name).Parameters.Values) {
        $uses = $parameter.Attributes | Where-Object { $_ -is [Parameter] }
        @{
            name = $parameter.Name; aliases = @($parameter.Aliases); switch = $parameter.SwitchParameter
            dynamic = $parameter.IsDynamic; common = $parameter.Name -in [Management.Automation.Cmdlet]::CommonParameters
            positions = @($uses | Where-Object Position -ge 0 | ForEach-Object Position)
            piped = [bool]($uses | Where-Object { $_.ValueFromPipeline -or $_.ValueFromPipelineByPropertyName })
        }
    }
    $results[$name] = @{ parameters = @($parameters); aliases = @(Get-Alias -Definition $name -ErrorAction Ignore | ForEach-Object Name) }
}
ConvertTo-Json $results -Depth 5 -Compress
