#include<iostream>
using namespace std;
void print(int a[],int n){
	for(int i=0;i<n;i++)
		cout<<a[i]<<" ";
	cout<<"\n";
}
int main(){
	int a[50],n,i,j,temp;
	cout<<"how many? ";
	cin>>n;
	for(i=0;i<n;++i)
		cin>>a[i];
	for(i=1;i<n;++i)
		for(j=0;j<(n-i);++j)
			if(a[j]>a[j+1])
			{
				temp=a[j];
				a[j]=a[j+1];
				a[j+1]=temp;
			}
	print(a,n);
}
