# An ornament for pieces that have no art.
path: M50,0 C53,32 68,47 100,50 C68,53 53,68 50,100 C47,68 32,53 0,50 C32,47 47,32 50,0 Z
