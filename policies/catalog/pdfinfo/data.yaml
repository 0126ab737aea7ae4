about: Describe a PDF
syntax: single-dash
switches: -h -v -box -meta -isodates
options: -f -l
operands: [read]
examples:
  pdfinfo paper.pdf: reads read:paper.pdf
