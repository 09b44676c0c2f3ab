#include <iostream>

namespace metric {
    const double factor = 2.54;
    int uses = 0;
    double convert(double inches) { uses++; return inches * factor; }
    namespace detail { struct Unit { int n; }; void print(Unit u); }
}
namespace imperial {
    int uses = 100;
    double convert(double cm);
}
double imperial::convert(double cm) { ++uses; return cm / metric::factor; }
void metric::detail::print(Unit u) { std::cout << u.n << " units\n"; }

int x = 1;

auto main() -> int {
    namespace md = metric::detail;
    using metric::convert;
    std::cout << imperial::convert(convert(10)) << '\n';
    print(md::Unit{metric::uses + imperial::uses});
    int x = ::x + 1;
    {
        extern int late;
        int y = x, x = y * late;
        for (int x = 0; x < 1; x++) { std::cout << x; }
        std::cout << x;
    }
    std::cout << x << ::x << std::endl;
}
int late = 3;
