about: Turn key=value lines into a hash table
syntax: cmdlet
options: -StringData -Delimiter
positional: -StringData -Delimiter
examples:
  ConvertFrom-StringData 'a=1': reads
