// The Sun, Jupiter and Saturn, moved by their gravity: structs, arrays and floating point.
// Units are astronomical units, years and solar masses times 4 pi squared.

.assembly extern mscorlib {}
.assembly 'n-body' {}

.class private sequential sealed Vector extends [mscorlib]System.ValueType
{
  .field public float64 X
  .field public float64 Y
  .field public float64 Z

  .method public specialname rtspecialname instance void .ctor(float64 x, float64 y, float64 z)
  {
    ldarg.0  ldarg x  stfld float64 Vector::X
    ldarg.0  ldarg y  stfld float64 Vector::Y
    ldarg.0  ldarg z  stfld float64 Vector::Z
    ret
  }

  // This vector plus `other` times `factor`.
  .method public instance valuetype Vector Plus(valuetype Vector other, float64 factor)
  {
    ldarg.0  ldfld float64 Vector::X
    ldarg other  ldfld float64 Vector::X
    ldarg factor  mul  add  ldarg.0  ldfld float64 Vector::Y
    ldarg other  ldfld float64 Vector::Y
    ldarg factor  mul  add  ldarg.0  ldfld float64 Vector::Z
    ldarg other  ldfld float64 Vector::Z
    ldarg factor  mul  add  newobj instance void Vector::.ctor(float64, float64, float64)
    ret
  }

  .method public instance float64 Length()
  {
    ldarg.0  ldfld float64 Vector::X
    ldarg.0  ldfld float64 Vector::X
    mul  ldarg.0  ldfld float64 Vector::Y
    ldarg.0  ldfld float64 Vector::Y
    mul  add  ldarg.0  ldfld float64 Vector::Z
    ldarg.0  ldfld float64 Vector::Z
    mul  add  call float64 [mscorlib]System.Math::Sqrt(float64)
    ret
  }
}

.class private sequential sealed Body extends [mscorlib]System.ValueType
{
  .field public valuetype Vector Position
  .field public valuetype Vector Velocity
  .field public float64 Mass
}

.class private abstract sealed Planets
{
  .method private static void Main()
  {
    .entrypoint
    .locals init (valuetype Body[] bodies, int32 step)
    ldc.i4.3  newarr Body  stloc bodies
    ldloc bodies  ldc.i4.0  ldelema Body  ldc.r8 39.478  stfld float64 Body::Mass
    ldloc bodies  ldc.i4.1  ldelema Body  ldc.r8 0.037694  ldc.r8 5.2  ldc.r8 0.0
    ldc.r8 0.1  newobj instance void Vector::.ctor(float64, float64, float64)
    ldc.r8 0.0  ldc.r8 2.755  ldc.r8 0.0
    newobj instance void Vector::.ctor(float64, float64, float64)
    call void Planets::Launch(valuetype Body&, float64, valuetype Vector, valuetype Vector)
    ldloc bodies  ldc.i4.2  ldelema Body  ldc.r8 0.011286  ldc.r8 0.0  ldc.r8 9.58
    ldc.r8 -0.4  newobj instance void Vector::.ctor(float64, float64, float64)
    ldc.r8 -2.03  ldc.r8 0.0  ldc.r8 0.0
    newobj instance void Vector::.ctor(float64, float64, float64)
    call void Planets::Launch(valuetype Body&, float64, valuetype Vector, valuetype Vector)
    ldstr "Energy at the start: {0:F9}"
    ldloc bodies  call float64 Planets::Energy(valuetype Body[])
    box float64  call void [mscorlib]System.Console::WriteLine(string, object)
    ldc.i4.0  stloc step
    br Test
  Loop:
    ldloc bodies  ldc.r8 0.01  call void Planets::Advance(valuetype Body[], float64)
    ldloc step  ldc.i4.1  add  stloc step
  Test:
    ldloc step  ldc.i4 10000 /* Steps */  blt Loop
    ldstr "Energy a century later: {0:F9}"
    ldloc bodies  call float64 Planets::Energy(valuetype Body[])
    box float64  call void [mscorlib]System.Console::WriteLine(string, object)
    ret
  }

  .method private static void Launch(valuetype Body& body, float64 mass, valuetype Vector position,
      valuetype Vector velocity)
  {
    ldarg body  ldarg mass  stfld float64 Body::Mass
    ldarg body  ldarg position  stfld valuetype Vector Body::Position
    ldarg body  ldarg velocity  stfld valuetype Vector Body::Velocity
    ret
  }

  .method private static void Advance(valuetype Body[] bodies, float64 years)
  {
    .locals init (int32 i, valuetype Body& body, int32 j)
    ldc.i4.0  stloc i
    br Test2
  Loop:
    ldarg bodies  ldloc i  ldelema Body  stloc body
    ldloc i  ldc.i4.1  add  stloc j
    br Test
  Loop2:
    ldloc body  ldarg bodies  ldloc j  ldelema Body  ldarg years
    call void Planets::Attract(valuetype Body&, valuetype Body&, float64)
    ldloc j  ldc.i4.1  add  stloc j
  Test:
    ldloc j  ldarg bodies  ldlen  conv.i4  blt Loop2
    ldloc body  ldloc body  ldflda valuetype Vector Body::Position
    ldloc body  ldfld valuetype Vector Body::Velocity
    ldarg years  call instance valuetype Vector Vector::Plus(valuetype Vector, float64)
    stfld valuetype Vector Body::Position
    ldloc i  ldc.i4.1  add  stloc i
  Test2:
    ldloc i  ldarg bodies  ldlen  conv.i4  blt Loop
    ret
  }

  .method private static void Attract(valuetype Body& first, valuetype Body& second, float64 years)
  {
    .locals init (valuetype Vector offset, float64 distance, float64 pull)
    ldarg second  ldflda valuetype Vector Body::Position
    ldarg first  ldfld valuetype Vector Body::Position
    ldc.r8 -1.0  call instance valuetype Vector Vector::Plus(valuetype Vector, float64)
    stloc offset
    ldloca offset  call instance float64 Vector::Length()
    stloc distance
    ldarg years  ldloc distance  ldloc distance  mul  ldloc distance  mul  div  stloc pull
    ldarg first  ldarg first  ldflda valuetype Vector Body::Velocity
    ldloc offset  ldloc pull  ldarg second  ldfld float64 Body::Mass
    mul  call instance valuetype Vector Vector::Plus(valuetype Vector, float64)
    stfld valuetype Vector Body::Velocity
    ldarg second  ldarg second  ldflda valuetype Vector Body::Velocity
    ldloc offset  ldloc pull  neg  ldarg first  ldfld float64 Body::Mass
    mul  call instance valuetype Vector Vector::Plus(valuetype Vector, float64)
    stfld valuetype Vector Body::Velocity
    ret
  }

  .method private static float64 Energy(valuetype Body[] bodies)
  {
    .locals init (float64 energy, int32 i, valuetype Body& body, float64 speed, int32 j,
        valuetype Vector offset)
    ldc.r8 0.0  stloc energy
    ldc.i4.0  stloc i
    br Test2
  Loop:
    ldarg bodies  ldloc i  ldelema Body  stloc body
    ldloc body  ldflda valuetype Vector Body::Velocity
    call instance float64 Vector::Length()
    stloc speed
    ldloc energy  ldc.r8 0.5  ldloc body  ldfld float64 Body::Mass
    mul  ldloc speed  mul  ldloc speed  mul  add  stloc energy
    ldc.i4.0  stloc j
    br Test
  Loop2:
    ldloc body  ldflda valuetype Vector Body::Position
    ldarg bodies  ldloc j  ldelema Body  ldfld valuetype Vector Body::Position
    ldc.r8 -1.0  call instance valuetype Vector Vector::Plus(valuetype Vector, float64)
    stloc offset
    ldloc energy  ldloc body  ldfld float64 Body::Mass
    ldarg bodies  ldloc j  ldelema Body  ldfld float64 Body::Mass
    mul  ldloca offset  call instance float64 Vector::Length()
    div  sub  stloc energy
    ldloc j  ldc.i4.1  add  stloc j
  Test:
    ldloc j  ldloc i  blt Loop2
    ldloc i  ldc.i4.1  add  stloc i
  Test2:
    ldloc i  ldarg bodies  ldlen  conv.i4  blt Loop
    ldloc energy  ret
  }
}
