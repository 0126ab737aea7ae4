about: Compile or load .NET code
syntax: cmdlet
effects: [run-code]
unknown: hidden-code
returns: code
switches: -PassThru -IgnoreWarnings
options: >-
  -TypeDefinition -Name -MemberDefinition -Namespace|-NS -UsingNamespace|-Using -Path -LiteralPath|-PSPath|-LP -AssemblyName|-AN
  -Language -ReferencedAssemblies|-RA -OutputAssembly|-OA -OutputType|-OT -CompilerOptions
positional: -TypeDefinition -MemberDefinition
examples:
  Add-Type -AssemblyName System.Web: run-code hidden-code
