about: Encode or decode in several bases
switches: >-
  --help --version -d|--decode -i|--ignore-garbage --base64 --base64url --base32 --base32hex --base16 --base2msbf --base2lsbf
  --z85
options: -w|--wrap
operands: [read]
examples:
  basenc --base64url README.md: reads read:README.md
