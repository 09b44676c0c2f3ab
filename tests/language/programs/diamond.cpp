#include <iostream>
using namespace std;

class Person {
public:
    int age;
    Person(int a = 0) : age(a) { cout << "Person "; hello(); }
    virtual void hello() { cout << "hello from a person\n"; }
    virtual ~Person() = default;
};
class Student : virtual public Person {
protected:
    int id;
public:
    Student(int i) : id(i) { cout << "Student\n"; }
    void hello() { cout << "student " << id << "\n"; }
};
class Worker : public virtual Person {
protected:
    int id;
public:
    Worker(int i) : id(i) { cout << "Worker\n"; }
};
class Tutor : public Student, public Worker {
public:
    Tutor() : Person(24), Student(1), Worker(2) {}
    void ids() { cout << Student::id << Worker::id << age << "\n"; }
};
class Guest : private Person {
public:
    using Person::Person;
    using Person::age;
};

void sliced(Person p) { p.hello(); }
void whole(Person &p) { p.hello(); }

int main() {
    Tutor t;
    t.ids();
    sliced(t);
    whole(t);
    Guest g(50);
    cout << g.age << " " << sizeof(Tutor) << endl;
}
