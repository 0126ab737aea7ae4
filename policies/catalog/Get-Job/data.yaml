about: List background jobs
syntax: cmdlet
aliases: [gjb]
returns: code
switches: -IncludeChildJob
options: -ChildJobState -HasMoreData -Before -After -Newest -Id -Name -InstanceId -State -Command -Filter
positional: -Id
examples:
  Get-Job: reads
