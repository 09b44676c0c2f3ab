#include <iostream>
#include <memory>
#include <optional>
#include <string>
#include <vector>
using namespace std;

struct Pet {
    string name;
    explicit Pet(string n) : name(move(n)) { cout << "+" << name << " "; }
    virtual string sound() const { return "..."; }
    virtual ~Pet() { cout << "-" << name << " "; }
};
struct Dog : Pet {
    Dog() : Pet("dog") {}
    string sound() const override { return "woof"; }
};

unique_ptr<Pet> adopt(bool dog) {
    if (dog) return make_unique<Dog>();
    unique_ptr<Pet> fish(new Pet("fish"));
    return fish;
}
void keep(unique_ptr<Pet> p) { cout << "kept " << p->name << " "; }
optional<int> half(int n) { if (n % 2) return nullopt; return n / 2; }

int main() {
    vector<unique_ptr<Pet>> pets;
    pets.push_back(adopt(true));
    pets.push_back(adopt(false));
    for (const auto& p : pets) cout << p->sound() << " ";
    keep(move(pets[0]));
    if (!pets[0] && pets[1]) cout << "moved ";
    shared_ptr<Pet> a = make_shared<Pet>("cat");
    { auto b = a; cout << a.use_count() << " "; }
    a.reset();
    if (auto h = half(8)) cout << *h << half(3).value_or(-1) << " ";
    pets.clear();
}
