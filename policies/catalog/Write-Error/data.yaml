about: Write an error
syntax: cmdlet
options: >-
  -Exception -Message|-Msg -ErrorRecord -Category -ErrorId -TargetObject -RecommendedAction -CategoryActivity|-Activity
  -CategoryReason|-Reason -CategoryTargetName|-TargetName -CategoryTargetType|-TargetType
positional: -Exception
examples:
  Write-Error 'it failed': reads
