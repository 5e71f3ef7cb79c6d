// Every standard header.
#define GRIDJUDGE_ALL_HEADERS
#include <bits/stdc++.h>
