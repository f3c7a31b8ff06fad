// The two allocators that come with kiln. Both take their memory from C's heap, a page at a time.

.typedef [System.Runtime]System.Math as Math
.typedef [System.Runtime]System.Numerics.BitOperations as BitOperations
.typedef [System.Runtime]System.Runtime.InteropServices.NativeMemory as NativeMemory
.typedef [System.Runtime]System.ValueType as ValueType

// Keeps a list of freed blocks for each size, and uses them again.
.class public sealed Kiln.FreeListAllocator extends Kiln.Allocator
{
  // The first word of a free block holds the next.
  .field private initonly native int[] _freeLists
  .field private valuetype Kiln.Pages _pages

  .method public specialname rtspecialname instance void .ctor()
  {
    ldarg.0  ldc.i4 160 /* ClassCount */  newarr native int
    stfld native int[] Kiln.FreeListAllocator::_freeLists
    ldarg.0  call instance void Kiln.Allocator::.ctor()
    ret
  }

  .method public instance int64 get_ReservedBytes()
  {
    ldarg.0  ldflda valuetype Kiln.Pages Kiln.FreeListAllocator::_pages
    ldfld int64 Kiln.Pages::TotalBytes
    ret
  }

  .method family virtual instance native int Reserve(int32 byteCount)
  {
    .locals init (int32 sizeClass, native int block)
    ldarga byteCount  call int32 Kiln.FreeListAllocator::ClassOf(int32&)
    stloc sizeClass
    ldarg.0  ldfld native int[] Kiln.FreeListAllocator::_freeLists
    ldloc sizeClass  ldelem.i  stloc block
    ldloc block  brtrue HasBlock
    ldarg.0  ldflda valuetype Kiln.Pages Kiln.FreeListAllocator::_pages
    ldarg byteCount  call instance native int Kiln.Pages::Take(int32)
    ret
  HasBlock:
    ldarg.0  ldfld native int[] Kiln.FreeListAllocator::_freeLists
    ldloc sizeClass  ldloc block  ldind.i  stelem.i
    ldloc block  ret
  }

  .method family virtual instance void Release(native int memory, int32 byteCount)
  {
    .locals init (int32 sizeClass)
    ldarga byteCount  call int32 Kiln.FreeListAllocator::ClassOf(int32&)
    stloc sizeClass
    ldarg memory  ldarg.0  ldfld native int[] Kiln.FreeListAllocator::_freeLists
    ldloc sizeClass  ldelem.i  stind.i
    ldarg.0  ldfld native int[] Kiln.FreeListAllocator::_freeLists
    ldloc sizeClass  ldarg memory  stelem.i
    ret
  }

  .method family virtual instance void ReleaseAll()
  {
    ldarg.0  ldflda valuetype Kiln.Pages Kiln.FreeListAllocator::_pages
    call instance void Kiln.Pages::ReleaseAll()
    ret
  }

  .method private static int32 ClassOf(int32& byteCount)
  {
    .locals init (int32 power)
    ldarg byteCount  ldind.i4  ldc.i4 1024 /* SmallBytes */  bgt AboveSmallBytes
    ldarg byteCount  ldind.i4  ldc.i4.8 /* Step */  div  ret
  AboveSmallBytes:
    ldarg byteCount  ldind.i4  ldc.i4.1  sub  call int32 BitOperations::Log2(uint32)
    ldc.i4.1  add  stloc power
    ldarg byteCount  ldc.i4.1  ldloc power  ldc.i4 31  and  shl  stind.i4
    ldc.i4 128  ldloc power  add  ret
  }
}

// Hands out memory in order, and takes it back only all at once.
.class public sealed Kiln.ArenaAllocator extends Kiln.Allocator
{
  .field private valuetype Kiln.Pages _pages

  .method public specialname rtspecialname instance void .ctor()
  {
    ldarg.0  call instance void Kiln.Allocator::.ctor()
    ret
  }

  .method public instance int64 get_ReservedBytes()
  {
    ldarg.0  ldflda valuetype Kiln.Pages Kiln.ArenaAllocator::_pages
    ldfld int64 Kiln.Pages::TotalBytes
    ret
  }

  // Frees every object, and leaves the arena ready for more.
  .method public instance void Reset()
  {
    .try
    {
      ldarg.0  call instance void Kiln.Allocator::FreeAll()
      leave Done
    }
    finally
    {
      ldarg.0  ldflda valuetype Kiln.Pages Kiln.ArenaAllocator::_pages
      call instance void Kiln.Pages::ReleaseAll()
      endfinally
    }
  Done:
    ret
  }

  .method family virtual instance native int Reserve(int32 byteCount)
  {
    ldarg.0  ldflda valuetype Kiln.Pages Kiln.ArenaAllocator::_pages
    ldarg byteCount  call instance native int Kiln.Pages::Take(int32)
    ret
  }

  .method family virtual instance void Release(native int memory, int32 byteCount)
  {
    ret
  }

  .method family virtual instance void ReleaseAll()
  {
    ldarg.0  ldflda valuetype Kiln.Pages Kiln.ArenaAllocator::_pages
    call instance void Kiln.Pages::ReleaseAll()
    ret
  }
}

// A chain of pages, each of which starts with the address of the one before.
.class private sequential sealed Kiln.Pages extends ValueType
{
  .field private native int _last
  .field private native int _next
  .field private int32 _roomBytes
  .field public int64 TotalBytes

  .method public instance native int Take(int32 byteCount)
  {
    ldarg byteCount  ldarg.0  ldfld int32 Kiln.Pages::_roomBytes
    ble AtMostRoomBytes
    ldarg.0  ldc.i4 65536 /* PageBytes */  ldc.i4.8 /* LinkBytes */  ldarg byteCount  add
    call int32 Math::Max(int32, int32)
    call instance void Kiln.Pages::AddPage(int32)
  AtMostRoomBytes:
    ldarg.0  ldfld native int Kiln.Pages::_next
    ldarg.0  ldarg.0  ldfld native int Kiln.Pages::_next
    ldarg byteCount  conv.i  add  stfld native int Kiln.Pages::_next
    ldarg.0  ldarg.0  ldfld int32 Kiln.Pages::_roomBytes
    ldarg byteCount  sub  stfld int32 Kiln.Pages::_roomBytes
    ret
  }

  .method public instance void ReleaseAll()
  {
    .locals init (native int page)
    br Test
  Loop:
    ldarg.0  ldfld native int Kiln.Pages::_last
    stloc page
    ldarg.0  ldloc page  ldind.i  stfld native int Kiln.Pages::_last
    ldloc page  call void NativeMemory::Free(void*)
  Test:
    ldarg.0  ldfld native int Kiln.Pages::_last
    brtrue Loop
    ldarg.0  initobj Kiln.Pages
    ret
  }

  .method private instance void AddPage(int32 byteCount)
  {
    .locals init (native int* page)
    ldarg byteCount  conv.i  call void* NativeMemory::Alloc(native uint)
    stloc page
    ldloc page  ldarg.0  ldfld native int Kiln.Pages::_last
    stind.i
    ldarg.0  ldloc page  stfld native int Kiln.Pages::_last
    ldarg.0  ldarg.0  ldfld native int Kiln.Pages::_last
    ldc.i4.8 /* LinkBytes */  conv.i  add  stfld native int Kiln.Pages::_next
    ldarg.0  ldarg byteCount  ldc.i4.8 /* LinkBytes */  sub  stfld int32 Kiln.Pages::_roomBytes
    ldarg.0  ldarg.0  ldfld int64 Kiln.Pages::TotalBytes
    ldarg byteCount  conv.i8  add  stfld int64 Kiln.Pages::TotalBytes
    ret
  }
}
