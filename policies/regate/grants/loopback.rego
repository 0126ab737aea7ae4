package regate.grants

import data.regate.lib

# The grant run also approves any request to a server of the project's on this machine.
excused contains [segment.index, thing] if {
	"run" in held
	some segment in lib.direct
	"request" in segment.tags
	not segment.remote
	segment.urls[0]
	every url in segment.urls {
		development_server(url)
	}
	some thing in array.concat(["remote-write"], segment.urls)
}

development_server(url) if {
	url.scheme in {"http", "https"}
	url.host in {"localhost", "127.0.0.1", "::1"}
	open_port(url.port)
}

open_port(port) if port in {80, 443}

open_port(port) if {
	port >= 1024
	port <= 65535
	not port in daemon_ports
}

daemon_ports := {
	2375, 2376, 2377, 4243, 6443, 8001, 10248, 10250, 10255, 16443, # containers and clusters
	2379, 2380, 2181, 4646, 8200, 8500, 2019, 9901, 8384, 4040, # their control planes; proxies and tunnels
	1433, 1521, 3306, 5432, 5984, 6333, 6379, 7474, 7687, 7700, 8086, 8123, 8529, 8983, 9042, # databases
	9200, 9300, 11211, 26257, 27017, 28015, 5601, 9000, 9001, 9090, 9091, 9093, # stores and monitors
	1883, 4222, 5672, 9092, 15672, 8161, # queues
	4444, 5005, 5037, 5858, 8888, 9222, 9229, 9515, 11434, 8545, 1080, 3128, # debuggers, notebooks and the like
}
