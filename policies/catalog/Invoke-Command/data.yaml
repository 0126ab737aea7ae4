about: Run a script block here or on other machines
syntax: cmdlet
aliases: [icm]
effects: [run-code]
unknown: hidden-code
returns: code
switches: >-
  -UseSSL -AsJob -InDisconnectedSession|-Disconnected -HideComputerName|-HCN -NoNewScope -AllowRedirection -EnableNetworkAccess
  -RunAsAdministrator -SSHTransport -RemoteDebug
options: >-
  -Session -ComputerName|-Cn -Credential -Port -ConfigurationName -ApplicationName -ThrottleLimit -ConnectionUri|-URI|-CU
  -SessionName -JobName -FilePath|-PSPath -SessionOption -Authentication -HostName -UserName -KeyFilePath|-IdentityFilePath
  -Subsystem -ConnectingTimeout -SSHConnection -Options -InputObject -ArgumentList|-Args -VMId|-VMGuid -VMName -ContainerId
  -CertificateThumbprint
flags:
  -ScriptBlock|-Command: block
positional: -ScriptBlock
examples:
  Invoke-Command { Get-Date }: run-code hidden-code
