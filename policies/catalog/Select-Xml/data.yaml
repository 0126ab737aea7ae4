about: Search XML with XPath
syntax: cmdlet
pipeline: text
options: -Xml|-Node -Content -XPath -Namespace
flags:
  -Path: read
  -LiteralPath|-PSPath|-LP: read
positional: -XPath -Path
examples:
  Select-Xml //a app.xml: reads read:app.xml
