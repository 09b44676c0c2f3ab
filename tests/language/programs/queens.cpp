#include <iostream>
#include <cstdlib>
using namespace std;
#define N 5
int col[N], solutions;
bool safe(int r)
{ for (int i=0;i<r;i++)
    if (col[i]==col[r]||abs(col[i]-col[r])==r-i) return false;
  return true; }
void place(int r)
{ if (r==N) { if (!solutions++) for (int c:col) cout<<c;
              return; }
  for (col[r]=0;col[r]<N;col[r]++)
    if (safe(r)) place(r+1); }
int main()
{ place(0);
  cout<<" and "<<solutions-1<<" more"<<endl;
  return solutions; }
