// For a submission that leaves `std::` out.
using namespace std;
