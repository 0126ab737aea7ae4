about: Show and change network services (macOS)
syntax: single-dash
switches: -listallhardwareports -listallnetworkservices -listnetworkserviceorder -getcomputername
options: -getinfo -getdnsservers -getwebproxy -getsecurewebproxy -getairportnetwork -getairportpower -getmacaddress
flags:
  -setdnsservers: &set {effects: [system], operands: [text...]}
  -setairportpower: *set
  -setwebproxy: *set
  -setsecurewebproxy: *set
examples:
  networksetup -getdnsservers Wi-Fi: reads
  networksetup -setdnsservers Wi-Fi 1.1.1.1: system
