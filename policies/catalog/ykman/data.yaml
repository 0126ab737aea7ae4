about: Manage YubiKeys
objections:
  irreversible: ['* reset', '... delete']
  secret: [oath accounts code]
examples:
  ykman piv reset: irreversible uncatalogued
  ykman info: uncatalogued
