import noughts.noughts
