# Runs each line of its input, a command as a JSON string, in a runspace that is reset in between. See powershell.go.
$runspace = [runspacefactory]::CreateRunspace($Host)
$runspace.Open()
while ($null -ne ($line = [Console]::In.ReadLine())) {
	[Environment]::CurrentDirectory = "$HOME/project"
	$runspace.ResetRunspaceState()
	$null = $runspace.SessionStateProxy.Path.SetLocation("$HOME/project")
	$shell = [powershell]::Create($runspace)
	$status = 'failed'
	try {
		$output = $shell.AddScript((ConvertFrom-Json $line), $true).AddCommand('Out-String').Invoke()
		[Console]::Out.WriteLine("$($shell.Streams.Error) $output")
		if (-not $shell.HadErrors) { $status = 'succeeded' }
	} catch {
		[Console]::Out.WriteLine("$($_.Exception.InnerException.Message)")
	}
	$shell.Dispose()
	$null = [IO.File]::Exists('/end-of-command')
	[Console]::Out.WriteLine("/end-of-command $status")
}
