#include <iostream>
using namespace std;
int sign(int n){if(n<0)return-1;else if(n>0)return+1;else return(0);}
void stars(int n){while(n--)cout<<'*';cout<<endl;return;}
int main()
{
  int a=3,b=0;
  if(a>1)
    if(b>1) cout<<"both\n";
  else cout<<"whose else is this\n";
  for(int i=-1;i<2;i++)if(sign(i))cout<<i;else cout<<"zero";
  do a--; while(a>0);
  do;while(++a<4);
  while(b++<5);
  for(;b<9;b++);
  if(a==b);else stars(a);
  for(;;)if(--b<2)break;else if(b%2)continue;else stars(b);
  if (a) int unused = 5;
  if (b) for (int i = 0; i < 2; i++) do cout << i; while (false); else cout << "never";
  ;;
  {}
  {{cout<<a<<b<<endl;}}
  return 0;}
