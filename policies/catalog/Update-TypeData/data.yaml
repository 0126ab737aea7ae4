about: Give a type new members
syntax: cmdlet
unknown: hidden-code
returns: code
switches: -Force -WhatIf|-wi -Confirm|-cf
options: >-
  -MemberType -MemberName -Value -SecondValue -TypeConverter -TypeAdapter -SerializationMethod -TargetTypeForDeserialization
  -SerializationDepth -DefaultDisplayProperty -InheritPropertySerializationSet -StringSerializationSource
  -DefaultDisplayPropertySet -DefaultKeyPropertySet -PropertySerializationSet -TypeName -TypeData -AppendPath|-PSPath|-Path
  -PrependPath
positional: -TypeData
examples:
  Update-TypeData -TypeName string -MemberName a -Value 1: hidden-code
