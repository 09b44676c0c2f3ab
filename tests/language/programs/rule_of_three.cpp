#include <iostream>
#include <cstring>
using namespace std;

class MyString{
  char* buf;
  int len;
 public:
  MyString(const char* s=""){ len=strlen(s); buf=new char[len+1]; strcpy(buf,s); }
  MyString(const MyString& o){ len=o.len; buf=new char[len+1]; strcpy(buf,o.buf); }
  MyString& operator=(MyString o){ swap(buf,o.buf); swap(len,o.len); return *this; }
  ~MyString();
  char& operator[](int i){ return buf[i]; }
  operator const char*() const { return buf; }
  MyString operator+(const MyString& o) const{
    MyString r;
    delete[] r.buf;
    r.len=len+o.len;
    r.buf=new char[r.len+1];
    strcpy(r.buf,buf); strcat(r.buf,o.buf);
    return r;
  }
  int size() const {return len;};
};
MyString::~MyString(){
  delete[] buf;
  buf=NULL;
}

int main(){
  MyString a("glass"),b=a,c;
  b[0]='c';
  c=a=a+MyString(" ")+b;
  cout<<c<<" "<<c.size()<<" "<<b<<endl;
}
