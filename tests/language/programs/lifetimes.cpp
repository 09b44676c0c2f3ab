#include <iostream>
#include <string>
using namespace std;

class Tracer {
    string name;
public:
    Tracer() : name("default") { cout << "make default\n"; }
    Tracer(string n) : name(n) { cout << "make " << name << "\n"; }
    Tracer(const Tracer& o) : name(o.name + "'") { cout << "copy " << name << "\n"; }
    Tracer& operator=(const Tracer& o) {
        cout << "assign " << o.name << " to " << name << "\n";
        if (this != &o) name = o.name + "=";
        return *this;
    }
    ~Tracer() { cout << "destroy " << name << "\n"; }
    string get() const { return name; }
    bool ok() const { return !name.empty(); }
};

void byValue(Tracer t) { cout << "in byValue " << t.get() << "\n"; }
void byRef(const Tracer& t) { cout << "in byRef " << t.get() << "\n"; }
Tracer make() { return Tracer("made"); }
Tracer passOn(const Tracer& t) { return t; }

int main() {
    Tracer a("a"), b = a;
    byValue(a);
    byRef(Tracer("temp"));
    {
        Tracer row[2];
        row[1] = b;
    }
    Tracer c = make();
    const Tracer& kept = passOn(c);
    make();
    if (Tracer("cond").ok()) cout << "body\n";
    for (int i = 0; i < 2; i++) { Tracer loop(to_string(i)); if (i == 0) continue; cout << "end of pass\n"; }
    Tracer* p = new Tracer("heap");
    delete p;
    cout << kept.get() << "\n";
    return 0;
}
