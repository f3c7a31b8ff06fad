// A collection that stays in its frame is held in registers, though it may have to grow.
// REQUIRES: dotnet
// RUN: kiln build %s -O2 --verify-ir --emit ir | FileCheck %s
return Sum(args.Length);

// CHECK-LABEL: func @{{.*}}Sum
// CHECK-NOT: {{slot|WithResize}}
// CHECK: {{^}$}}
[System.Runtime.CompilerServices.MethodImpl(System.Runtime.CompilerServices.MethodImplOptions.NoInlining)]
static int Sum(int count)
{
    var numbers = new List<int>();
    for (int i = 0; i < count; i++)
        numbers.Add(i);
    return numbers[count / 2];
}
