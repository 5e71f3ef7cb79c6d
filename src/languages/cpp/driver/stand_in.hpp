// Found in place of <bits/stdc++.h>, which is read only when a source fails to compile without it.
#include "../../driver/usual.hpp"

#if defined(GRIDJUDGE_ALL_HEADERS) && __has_include_next(<bits/stdc++.h>)
#include_next <bits/stdc++.h>
#endif
