// No spaces to hide behind: every insertion touches a token, and often another insertion.
#include<iostream>
int f(int&a,int b){return(a+=b)>3?a:-a;}
int main(){int a=1,b[2]={0,1},*p=b;if(a)a++;else{a--;}for(int i=0;i<2;i++)b[b[i]]+=f(a,i);
do++a;while(a<5);while(a>3)a--;switch(a){case 3:*p++=a---1;break;default:;}
std::cout<<a<<b[0]<<*p<<::std::endl;return-0;}
