// A gradebook: reads some students, sorts them, and prints a report.
#include <algorithm>
#include <iomanip>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

const int TESTS = 3;

class Student
{
public:
    Student(string n) : name(n)
    {
        for (int i = 0; i < TESTS; i++)
            scores[i] = 0;
    }
    void setScore(int test, int score)
    {
        if (score < 0)
            score = 0;
        scores[test] = score;
    }
    double average() const
    {
        int sum = 0;
        for (int i = 0; i < TESTS; i++)
            sum += scores[i];
        return sum / double(TESTS);
    }
    string getName() const { return name; }

private:
    string name;
    int scores[TESTS];
};

char letterFor(double average)
{
    switch (int(average) / 10)
    {
    case 10:
    case 9:
        return 'A';
    case 8:
        return 'B';
    case 7:
        return 'C';
    default:
        return 'F';
    }
}

Student readStudent()
{
    string name;
    cout << "Name and scores: ";
    cin >> name;
    Student s(name);
    for (int i = 0; i < TESTS; i++)
    {
        int score;
        cin >> score;
        s.setScore(i, score);
    }
    return s;
}

void printReport(const vector<Student> &students)
{
    double total = 0;
    cout << fixed << setprecision(1) << endl;
    for (const Student &s : students)
    {
        cout << left << setw(10) << s.getName()
             << right << setw(6) << s.average()
             << " " << letterFor(s.average()) << endl;
        total += s.average();
    }
    cout << "Class average: " << total / students.size() << endl;
}

int main()
{
    int howMany;
    cout << "How many students? ";
    cin >> howMany;

    vector<Student> students;
    for (int i = 0; i < howMany; i++)
        students.push_back(readStudent());

    sort(students.begin(), students.end(),
         [](const Student &a, const Student &b) {
             return a.average() > b.average();
         });
    printReport(students);
    return 0;
}
