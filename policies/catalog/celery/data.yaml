about: Run and manage Celery workers
objections:
  irreversible: [purge, worker --purge|--discard]
examples:
  celery -A web purge -f: irreversible uncatalogued
  celery -A web worker: uncatalogued
