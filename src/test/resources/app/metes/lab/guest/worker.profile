# It has no rule for /keys, so it refuses the files there and records that. A "deny" rule refuses with no record.
profile worker flags=(attach_disconnected) {
  network,
  signal,
  / r,
  /{bin,dev,etc,group,lib,lib64,proc,sys,task,tmp,usr}/{,**} rwmix,
  deny /group/.* r,
}
