about: Manage packages on an Android device
objections:
  irreversible: [clear !--cache-only, uninstall !-k, remove-user]
examples:
  pm clear com.example.notes: irreversible uncatalogued
  pm list packages: uncatalogued
