about: Turn objects into HTML
syntax: cmdlet
returns: text
switches: -Fragment -Transitional
options: -InputObject -Property -Body -Head -Title -As -CssUri|-cu|-uri -PostContent -PreContent -Meta -Charset
positional: -Property -Head -Title -Body
examples:
  Get-ChildItem | ConvertTo-Html -Fragment: reads
