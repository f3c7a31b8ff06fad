// Dictionary and HashSet get more buckets than entries. A lookup that meets another key first is
// a mispredicted branch at the end of a long chain of loads, and with .NET's sizes one in three
// does. Capacities and the order of entries stay as they are.

.typedef Kiln.Plugs.Buckets as Buckets
.typedef Kiln.Plugs.DictionaryPlug`2 as DictionaryPlug`2
.typedef Kiln.Plugs.HashSetPlug`1 as HashSetPlug`1
.typedef [Kiln]Kiln.PlugAttribute as PlugAttribute
.typedef [System.Runtime]System.Array as Array
.typedef [System.Runtime]System.Collections.Generic.Dictionary`2 as Dictionary`2
.typedef [System.Runtime]System.Collections.Generic.Dictionary`2/Entry as Entry
.typedef [System.Runtime]System.Collections.Generic.HashSet`1 as HashSet`1
.typedef [System.Runtime]System.Collections.Generic.HashSet`1/Entry as SetEntry
.typedef [System.Runtime]System.Collections.HashHelpers as HashHelpers
.typedef [System.Runtime]System.Diagnostics.StackTraceHiddenAttribute as StackTraceHiddenAttribute
.typedef [System.Runtime]System.Math as Math
.typedef [System.Runtime]System.Runtime.Serialization.SerializationInfo as SerializationInfo
.typedef [System.Runtime]System.Runtime.Serialization.StreamingContext as StreamingContext
.typedef [System.Runtime]System.RuntimeTypeHandle as RuntimeTypeHandle
.typedef [System.Runtime]System.Type as Type

.class abstract sealed Kiln.Plugs.Buckets
{
  .field private static literal int32 FewestEntries = int32(30)
  .field private static literal int32 MostSpareBuckets = int32(400000)
  .field private static literal int32 BucketsPerEntry = int32(2)

  // Small tables are often short-lived, and large ones wait for memory anyway.
  .method public static int32 CountFor(int32 entries)
  {
    ldarg entries  ldc.i4 30 /* FewestEntries */  blt Same
    ldarg entries  ldc.i4 400000 /* MostSpareBuckets */  blt More
  Same:
    ldarg entries  ret
  More:
    ldarg entries  ldc.i4.2 /* BucketsPerEntry */  mul
    ldarg entries  ldc.i4 400000 /* MostSpareBuckets */
    add  call int32 Math::Min(int32, int32)  call int32 HashHelpers::GetPrime(int32)  ret
  }

  // A serialised table states its number of buckets, which on .NET is its capacity.
  .method public static void Restate(class SerializationInfo info, string name, int32 capacity)
  {
    ldarg info  ldarg name  ldarg capacity  box int32
    ldtoken int32  call class Type Type::GetTypeFromHandle(valuetype RuntimeTypeHandle)
    callvirt instance void SerializationInfo::UpdateValue(string, object, class Type)
    ret
  }
}

.class abstract sealed Kiln.Plugs.DictionaryPlug`2<TKey, TValue>
{
  .custom instance void PlugAttribute::.ctor(string) =
      {string('System.Collections.Generic.Dictionary`2, System.Private.CoreLib')}
  .custom instance void StackTraceHiddenAttribute::.ctor()

  .method public static int32 Initialize(class Dictionary`2<!TKey, !TValue> self, int32 capacity)
  {
    .locals init (int32 size, valuetype Entry<!TKey, !TValue>[] entries)
    ldarg capacity  call int32 HashHelpers::GetPrime(int32)  stloc size
    ldloc size  newarr valuetype Entry<!TKey, !TValue>  stloc entries
    ldarg self  ldloc size
    call void class DictionaryPlug`2<!TKey, !TValue>::MakeBuckets(class Dictionary`2<!0, !1>, int32)
    ldarg self  ldloc entries
    stfld valuetype Entry<!0, !1>[] class Dictionary`2<!TKey, !TValue>::_entries
    ldarg self  ldc.i4.m1  stfld int32 class Dictionary`2<!TKey, !TValue>::_freeList
    ldloc size  ret
  }

  .method public static void Resize(class Dictionary`2<!TKey, !TValue> self, int32 size,
      bool rehash)
  {
    .locals init (valuetype Entry<!TKey, !TValue>[] entries, int32 i,
        valuetype Entry<!TKey, !TValue>& entry, int32& bucket)
    ldtoken !TKey  call class Type Type::GetTypeFromHandle(valuetype RuntimeTypeHandle)
    call instance bool Type::get_IsValueType()  ldc.i4.0  ceq  ldarg rehash  and
    brfalse KeepHashes
    ldarg self  ldarg size  ldarg rehash
    callvirt instance void class Dictionary`2<!TKey, !TValue>::Resize(int32, bool)
    ret
  KeepHashes:
    ldarg size  newarr valuetype Entry<!TKey, !TValue>  stloc entries
    ldarg self  ldfld valuetype Entry<!0, !1>[] class Dictionary`2<!TKey, !TValue>::_entries
    ldloc entries  ldarg self  ldfld int32 class Dictionary`2<!TKey, !TValue>::_count
    call void Array::Copy(class Array, class Array, int32)
    ldarg self  ldarg size
    call void class DictionaryPlug`2<!TKey, !TValue>::MakeBuckets(class Dictionary`2<!0, !1>, int32)
    ldc.i4.0  stloc i  br Test
  Loop:
    ldloc entries  ldloc i  ldelema valuetype Entry<!TKey, !TValue>  stloc entry
    // A free entry has a lower link.
    ldloc entry  ldfld int32 valuetype Entry<!TKey, !TValue>::next  ldc.i4.m1  blt Next
    ldarg self  ldloc entry  ldfld uint32 valuetype Entry<!TKey, !TValue>::hashCode
    callvirt instance int32& class Dictionary`2<!TKey, !TValue>::GetBucket(uint32)  stloc bucket
    ldloc entry  ldloc bucket  ldind.i4  ldc.i4.1  sub
    stfld int32 valuetype Entry<!TKey, !TValue>::next
    ldloc bucket  ldloc i  ldc.i4.1  add  stind.i4
  Next:
    ldloc i  ldc.i4.1  add  stloc i
  Test:
    ldloc i  ldarg self  ldfld int32 class Dictionary`2<!TKey, !TValue>::_count  blt Loop
    ldarg self  ldloc entries
    stfld valuetype Entry<!0, !1>[] class Dictionary`2<!TKey, !TValue>::_entries
    ret
  }

  .method public static void GetObjectData(class Dictionary`2<!TKey, !TValue> self,
      class SerializationInfo info, valuetype StreamingContext context)
  {
    ldarg self  ldarg info  ldarg context
    call instance void class Dictionary`2<!TKey, !TValue>::GetObjectData(class SerializationInfo,
        valuetype StreamingContext)
    ldarg info  ldstr "HashSize"
    ldarg self  call instance int32 class Dictionary`2<!TKey, !TValue>::get_Capacity()
    call void Buckets::Restate(class SerializationInfo, string, int32)
    ret
  }

  .method private static void MakeBuckets(class Dictionary`2<!TKey, !TValue> self, int32 entries)
  {
    ldarg self  ldarg entries  call int32 Buckets::CountFor(int32)  newarr int32
    stfld int32[] class Dictionary`2<!TKey, !TValue>::_buckets
    ldarg self  ldarg self  ldfld int32[] class Dictionary`2<!TKey, !TValue>::_buckets  ldlen
    conv.i4  call uint64 HashHelpers::GetFastModMultiplier(uint32)
    stfld uint64 class Dictionary`2<!TKey, !TValue>::_fastModMultiplier
    ret
  }
}

// The same again, as a HashSet has no field or type in common with a Dictionary.
.class abstract sealed Kiln.Plugs.HashSetPlug`1<T>
{
  .custom instance void PlugAttribute::.ctor(string) =
      {string('System.Collections.Generic.HashSet`1, System.Private.CoreLib')}
  .custom instance void StackTraceHiddenAttribute::.ctor()

  .method public static int32 Initialize(class HashSet`1<!T> self, int32 capacity)
  {
    .locals init (int32 size, valuetype SetEntry<!T>[] entries)
    ldarg capacity  call int32 HashHelpers::GetPrime(int32)  stloc size
    ldloc size  newarr valuetype SetEntry<!T>  stloc entries
    ldarg self  ldloc size
    call void class HashSetPlug`1<!T>::MakeBuckets(class HashSet`1<!0>, int32)
    ldarg self  ldloc entries
    stfld valuetype SetEntry<!0>[] class HashSet`1<!T>::_entries
    ldarg self  ldc.i4.m1  stfld int32 class HashSet`1<!T>::_freeList
    ldloc size  ret
  }

  .method public static void Resize(class HashSet`1<!T> self, int32 size, bool rehash)
  {
    .locals init (valuetype SetEntry<!T>[] entries, int32 i, valuetype SetEntry<!T>& entry,
        int32& bucket)
    ldtoken !T  call class Type Type::GetTypeFromHandle(valuetype RuntimeTypeHandle)
    call instance bool Type::get_IsValueType()  ldc.i4.0  ceq  ldarg rehash  and
    brfalse KeepHashes
    ldarg self  ldarg size  ldarg rehash
    callvirt instance void class HashSet`1<!T>::Resize(int32, bool)
    ret
  KeepHashes:
    ldarg size  newarr valuetype SetEntry<!T>  stloc entries
    ldarg self  ldfld valuetype SetEntry<!0>[] class HashSet`1<!T>::_entries
    ldloc entries  ldarg self  ldfld int32 class HashSet`1<!T>::_count
    call void Array::Copy(class Array, class Array, int32)
    ldarg self  ldarg size
    call void class HashSetPlug`1<!T>::MakeBuckets(class HashSet`1<!0>, int32)
    ldc.i4.0  stloc i  br Test
  Loop:
    ldloc entries  ldloc i  ldelema valuetype SetEntry<!T>  stloc entry
    ldloc entry  ldfld int32 valuetype SetEntry<!T>::Next
    ldc.i4.m1  blt Next
    ldarg self  ldloc entry  ldfld int32 valuetype SetEntry<!T>::HashCode
    callvirt instance int32& class HashSet`1<!T>::GetBucketRef(int32)  stloc bucket
    ldloc entry  ldloc bucket  ldind.i4  ldc.i4.1  sub
    stfld int32 valuetype SetEntry<!T>::Next
    ldloc bucket  ldloc i  ldc.i4.1  add  stind.i4
  Next:
    ldloc i  ldc.i4.1  add  stloc i
  Test:
    ldloc i  ldarg self  ldfld int32 class HashSet`1<!T>::_count  blt Loop
    ldarg self  ldloc entries
    stfld valuetype SetEntry<!0>[] class HashSet`1<!T>::_entries
    ret
  }

  // To choose whether a copy keeps the gaps, .NET takes the number of buckets for the capacity.
  .method public static void ConstructFrom(class HashSet`1<!T> self, class HashSet`1<!T> source)
  {
    ldarg source  callvirt instance int32 class HashSet`1<!T>::get_Count()  brfalse Original
    ldarg source  callvirt instance int32 class HashSet`1<!T>::get_Count()  ldc.i4.1  add
    call int32 HashHelpers::ExpandPrime(int32)  ldarg source
    callvirt instance int32 class HashSet`1<!T>::get_Capacity()  bge Clone
  Original:
    ldarg self  ldarg source
    callvirt instance void class HashSet`1<!T>::ConstructFrom(class HashSet`1<!0>)
    ret
  Clone:
    ldarg self  ldarg source  ldfld valuetype SetEntry<!0>[] class HashSet`1<!T>::_entries
    callvirt instance object Array::Clone()
    castclass valuetype SetEntry<!T>[]
    stfld valuetype SetEntry<!0>[] class HashSet`1<!T>::_entries
    ldarg self  ldarg source  ldfld int32[] class HashSet`1<!T>::_buckets
    callvirt instance object Array::Clone()  castclass int32[]
    stfld int32[] class HashSet`1<!T>::_buckets
    ldarg self  ldarg source  ldfld uint64 class HashSet`1<!T>::_fastModMultiplier
    stfld uint64 class HashSet`1<!T>::_fastModMultiplier
    ldarg self  ldarg source  ldfld int32 class HashSet`1<!T>::_count
    stfld int32 class HashSet`1<!T>::_count
    ldarg self  ldarg source  ldfld int32 class HashSet`1<!T>::_freeList
    stfld int32 class HashSet`1<!T>::_freeList
    ldarg self  ldarg source  ldfld int32 class HashSet`1<!T>::_freeCount
    stfld int32 class HashSet`1<!T>::_freeCount
    ret
  }

  .method public static void GetObjectData(class HashSet`1<!T> self,
      class SerializationInfo info, valuetype StreamingContext context)
  {
    ldarg self  ldarg info  ldarg context
    call instance void class HashSet`1<!T>::GetObjectData(class SerializationInfo,
        valuetype StreamingContext)
    ldarg info  ldstr "Capacity"
    ldarg self  call instance int32 class HashSet`1<!T>::get_Capacity()
    call void Buckets::Restate(class SerializationInfo, string, int32)
    ret
  }

  .method private static void MakeBuckets(class HashSet`1<!T> self, int32 entries)
  {
    ldarg self  ldarg entries  call int32 Buckets::CountFor(int32)  newarr int32
    stfld int32[] class HashSet`1<!T>::_buckets
    ldarg self  ldarg self  ldfld int32[] class HashSet`1<!T>::_buckets  ldlen  conv.i4
    call uint64 HashHelpers::GetFastModMultiplier(uint32)
    stfld uint64 class HashSet`1<!T>::_fastModMultiplier
    ret
  }
}
