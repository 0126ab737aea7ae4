about: Use Hadoop's file system
aliases: [hadoop]
objections:
  syntax: single-dash
  irreversible: [dfs|fs -rm -r|-skipTrash, dfs|fs -rmr|-expunge, namenode -format]
examples:
  hdfs dfs -rm -r warehouse: irreversible uncatalogued
  hdfs dfs -ls warehouse: uncatalogued
