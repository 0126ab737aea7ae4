about: Manage WireGuard
objections:
  secret: [showconf, show * private-key|preshared-keys|dump]
examples:
  wg showconf wg0: secret uncatalogued
  wg show: uncatalogued
