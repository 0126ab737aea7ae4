about: Manage a Cassandra node
objections:
  irreversible: [clearsnapshot|truncatehints|decommission|removenode|assassinate]
examples:
  nodetool clearsnapshot --all: irreversible uncatalogued
  nodetool status: uncatalogued
