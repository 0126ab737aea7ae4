about: Make a file system, erasing what was there
aliases: [mke2fs, mkswap, mkdosfs, mkntfs, newfs, newfs_apfs, newfs_hfs, newfs_msdos, newfs_exfat]
effects: [write]
switches: --help --version -F -f -q -v -c -j
options: -t|--type -L|--label -b -m -O -E -U -T -n -i -I -N
operands: [write...]
when:
  - {min_operands: 1, tags: [wipes-disk]}
examples:
  mkfs -t ext4 disk.img: write tag:wipes-disk write:disk.img
  mkfs.ext4 -F disk.img: write uncatalogued tag:wipes-disk
