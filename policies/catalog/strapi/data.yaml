about: The Strapi command line
packages: ["@strapi/strapi"]
objections:
  irreversible: [import|transfer, configuration:restore|config:restore !--strategy=merge|--strategy=keep|-s=merge|-s=keep]
examples:
  strapi import -f export.tar.gz: irreversible uncatalogued
  strapi export: uncatalogued
