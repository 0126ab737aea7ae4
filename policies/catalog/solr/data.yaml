about: Run and manage Solr
objections:
  irreversible: [delete]
examples:
  solr delete -c products: irreversible uncatalogued
  solr status: uncatalogued
