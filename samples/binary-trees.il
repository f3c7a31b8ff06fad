// Builds and drops many small trees while a large one stays alive: work for the collector.

.assembly extern mscorlib {}
.assembly 'binary-trees' {}

.class private sealed Node
{
  .field private class Node left
  .field private class Node right

  .method public specialname rtspecialname instance void .ctor()
  {
    ldarg.0  call instance void [mscorlib]System.Object::.ctor()
    ret
  }

  .method public static class Node Build(int32 depth)
  {
    .locals init (class Node node)
    newobj instance void Node::.ctor()
    stloc node
    ldarg depth  ldc.i4.0  ble AtMostZero
    ldloc node  ldarg depth  ldc.i4.1  sub  call class Node Node::Build(int32)
    stfld class Node Node::left
    ldloc node  ldarg depth  ldc.i4.1  sub  call class Node Node::Build(int32)
    stfld class Node Node::right
  AtMostZero:
    ldloc node  ret
  }

  .method public instance int32 Count()
  {
    ldarg.0  ldfld class Node Node::left
    brfalse NoLeft
    ldc.i4.1  ldarg.0  ldfld class Node Node::left
    callvirt instance int32 Node::Count()
    add  ldarg.0  ldfld class Node Node::right
    callvirt instance int32 Node::Count()
    add  ret
  NoLeft:
    ldc.i4.1  ret
  }
}

.class private abstract sealed Trees
{
  .method private static void Main()
  {
    .entrypoint
    .locals init (class Node survivor, int32 depth)
    ldc.i4.8 /* MaxDepth */  call class Node Node::Build(int32)
    stloc survivor
    ldc.i4.2 /* MinDepth */  stloc depth
    br Test
  Loop:
    ldloc depth  ldc.i4.1  ldc.i4.8 /* MaxDepth */  ldloc depth  sub
    ldc.i4.2 /* MinDepth */  add  ldc.i4 31  and  shl  call void Trees::Churn(int32, int32)
    ldloc depth  ldc.i4.2  add  stloc depth
  Test:
    ldloc depth  ldc.i4.8 /* MaxDepth */  ble Loop
    ldstr "The long-lived tree has {0} nodes"
    ldloc survivor  callvirt instance int32 Node::Count()
    box int32  call void [mscorlib]System.Console::WriteLine(string, object)
    ret
  }

  .method private static void Churn(int32 depth, int32 trees)
  {
    .locals init (int32 nodes, int32 i)
    ldc.i4.0  stloc nodes
    ldc.i4.0  stloc i
    br Test
  Loop:
    ldloc nodes  ldarg depth  call class Node Node::Build(int32)
    callvirt instance int32 Node::Count()
    add  stloc nodes
    ldloc i  ldc.i4.1  add  stloc i
  Test:
    ldloc i  ldarg trees  blt Loop
    ldstr "{0} trees of depth {1} have {2} nodes"
    ldarg trees  box int32  ldarg depth  box int32  ldloc nodes  box int32
    call void [mscorlib]System.Console::WriteLine(string, object, object, object)
    ret
  }
}
