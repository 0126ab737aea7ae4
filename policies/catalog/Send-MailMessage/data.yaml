about: Send an e-mail
syntax: cmdlet
effects: [remote-write]
switches: -BodyAsHtml|-BAH -UseSsl
options: >-
  -Bcc -Body -Encoding|-BE -Cc -DeliveryNotificationOption|-DNO -From -SmtpServer|-ComputerName -Priority -ReplyTo -Subject|-sub
  -To -Port
flags:
  -Attachments|-PsPath: read
  -Credential: {value: text, unknown: uncatalogued}
positional: -To -Subject -Body -SmtpServer
examples:
  Send-MailMessage -To a@example.com -Subject hi: remote-write
