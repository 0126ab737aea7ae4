about: Run and manage Airflow
packages: [apache-airflow]
objections:
  unless: --dry-run
  irreversible: [db reset|clean|drop-archived, dags|connections|variables delete]
  secret: [connections get|export]
examples:
  airflow db reset -y: irreversible uncatalogued
  airflow db clean --dry-run: uncatalogued
  airflow db migrate: uncatalogued
