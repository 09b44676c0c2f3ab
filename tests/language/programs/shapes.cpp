#include <iostream>
#include <vector>
#include <string>
using namespace std;

class Shape {
protected:
    string name;
public:
    Shape(string n) : name(n) {}
    virtual double area() const = 0;
    virtual void describe() const { cout << name << " of area " << area() << endl; }
    virtual ~Shape() { cout << "~Shape " << name << endl; }
};

class Rect : public Shape {
    double w, h;
public:
    Rect(double w, double h, string n = "rectangle") : Shape(n), w(w), h(h) {}
    double area() const { return w * h; }
};

class Square final : public Rect {
public:
    explicit Square(double s) : Rect(s, s, "square") {}
    void describe() const override { cout << "A neat "; Rect::describe(); }
    ~Square() { cout << "~Square "; }
};

struct Circle : Shape {
    double r;
    Circle(double radius) : Shape("circle") { r = radius; }
    double area() const override { return 3.14 * r * r; }
};

int main() {
    vector<Shape*> shapes;
    shapes.push_back(new Rect(2, 3));
    shapes.push_back(new Square(4));
    shapes.push_back(new Circle(1));
    for (size_t i = 0; i < shapes.size(); i++) {
        shapes[i]->describe();
        if (Circle* c = dynamic_cast<Circle*>(shapes[i])) cout << "radius " << c->r << endl;
    }
    for (auto s : shapes) delete s;
}
