// The standard delegate types.

.class public sealed System.Action extends System.MulticastDelegate
{
  .method public specialname rtspecialname instance void .ctor(object 'object',
      native int 'method') runtime managed {}
  .method public newslot virtual instance void Invoke() runtime managed {}
}

.class public sealed System.Action`1<-T> extends System.MulticastDelegate
{
  .method public specialname rtspecialname instance void .ctor(object 'object',
      native int 'method') runtime managed {}
  .method public newslot virtual instance void Invoke(!T obj) runtime managed {}
}

.class public sealed System.Action`2<-T1, -T2> extends System.MulticastDelegate
{
  .method public specialname rtspecialname instance void .ctor(object 'object',
      native int 'method') runtime managed {}
  .method public newslot virtual instance void Invoke(!T1 arg1, !T2 arg2) runtime managed {}
}

.class public sealed System.Action`3<-T1, -T2, -T3> extends System.MulticastDelegate
{
  .method public specialname rtspecialname instance void .ctor(object 'object',
      native int 'method') runtime managed {}
  .method public newslot virtual instance void Invoke(!T1 arg1, !T2 arg2,
      !T3 arg3) runtime managed {}
}

.class public sealed System.Action`4<-T1, -T2, -T3, -T4> extends System.MulticastDelegate
{
  .method public specialname rtspecialname instance void .ctor(object 'object',
      native int 'method') runtime managed {}
  .method public newslot virtual instance void Invoke(!T1 arg1, !T2 arg2, !T3 arg3,
      !T4 arg4) runtime managed {}
}

.class public sealed System.Action`5<-T1, -T2, -T3, -T4, -T5> extends System.MulticastDelegate
{
  .method public specialname rtspecialname instance void .ctor(object 'object',
      native int 'method') runtime managed {}
  .method public newslot virtual instance void Invoke(!T1 arg1, !T2 arg2, !T3 arg3, !T4 arg4,
      !T5 arg5) runtime managed {}
}

.class public sealed System.Action`6<-T1, -T2, -T3, -T4, -T5, -T6> extends System.MulticastDelegate
{
  .method public specialname rtspecialname instance void .ctor(object 'object',
      native int 'method') runtime managed {}
  .method public newslot virtual instance void Invoke(!T1 arg1, !T2 arg2, !T3 arg3, !T4 arg4,
      !T5 arg5, !T6 arg6) runtime managed {}
}

.class public sealed System.Func`1<+TResult> extends System.MulticastDelegate
{
  .method public specialname rtspecialname instance void .ctor(object 'object',
      native int 'method') runtime managed {}
  .method public newslot virtual instance !TResult Invoke() runtime managed {}
}

.class public sealed System.Func`2<-T, +TResult> extends System.MulticastDelegate
{
  .method public specialname rtspecialname instance void .ctor(object 'object',
      native int 'method') runtime managed {}
  .method public newslot virtual instance !TResult Invoke(!T arg) runtime managed {}
}

.class public sealed System.Func`3<-T1, -T2, +TResult> extends System.MulticastDelegate
{
  .method public specialname rtspecialname instance void .ctor(object 'object',
      native int 'method') runtime managed {}
  .method public newslot virtual instance !TResult Invoke(!T1 arg1, !T2 arg2) runtime managed {}
}

.class public sealed System.Func`4<-T1, -T2, -T3, +TResult> extends System.MulticastDelegate
{
  .method public specialname rtspecialname instance void .ctor(object 'object',
      native int 'method') runtime managed {}
  .method public newslot virtual instance !TResult Invoke(!T1 arg1, !T2 arg2,
      !T3 arg3) runtime managed {}
}

.class public sealed System.Func`5<-T1, -T2, -T3, -T4, +TResult> extends System.MulticastDelegate
{
  .method public specialname rtspecialname instance void .ctor(object 'object',
      native int 'method') runtime managed {}
  .method public newslot virtual instance !TResult Invoke(!T1 arg1, !T2 arg2, !T3 arg3,
      !T4 arg4) runtime managed {}
}

.class public sealed System.Func`6<-T1, -T2, -T3, -T4, -T5,
    +TResult> extends System.MulticastDelegate
{
  .method public specialname rtspecialname instance void .ctor(object 'object',
      native int 'method') runtime managed {}
  .method public newslot virtual instance !TResult Invoke(!T1 arg1, !T2 arg2, !T3 arg3, !T4 arg4,
      !T5 arg5) runtime managed {}
}

.class public sealed System.Func`7<-T1, -T2, -T3, -T4, -T5, -T6,
    +TResult> extends System.MulticastDelegate
{
  .method public specialname rtspecialname instance void .ctor(object 'object',
      native int 'method') runtime managed {}
  .method public newslot virtual instance !TResult Invoke(!T1 arg1, !T2 arg2, !T3 arg3, !T4 arg4,
      !T5 arg5, !T6 arg6) runtime managed {}
}

.class public sealed System.Predicate`1<-T> extends System.MulticastDelegate
{
  .method public specialname rtspecialname instance void .ctor(object 'object',
      native int 'method') runtime managed {}
  .method public newslot virtual instance bool Invoke(!T obj) runtime managed {}
}

.class public sealed System.Comparison`1<-T> extends System.MulticastDelegate
{
  .method public specialname rtspecialname instance void .ctor(object 'object',
      native int 'method') runtime managed {}
  .method public newslot virtual instance int32 Invoke(!T x, !T y) runtime managed {}
}

.class public sealed System.Converter`2<-TInput, +TOutput> extends System.MulticastDelegate
{
  .method public specialname rtspecialname instance void .ctor(object 'object',
      native int 'method') runtime managed {}
  .method public newslot virtual instance !TOutput Invoke(!TInput input) runtime managed {}
}

.class public sealed System.EventHandler extends System.MulticastDelegate
{
  .method public specialname rtspecialname instance void .ctor(object 'object',
      native int 'method') runtime managed {}
  .method public newslot virtual instance void Invoke(object sender,
      class System.EventArgs e) runtime managed {}
}

.class public sealed System.EventHandler`1<-TEventArgs> extends System.MulticastDelegate
{
  .method public specialname rtspecialname instance void .ctor(object 'object',
      native int 'method') runtime managed {}
  .method public newslot virtual instance void Invoke(object sender,
      !TEventArgs e) runtime managed {}
}

.class public sealed System.AsyncCallback extends System.MulticastDelegate
{
  .method public specialname rtspecialname instance void .ctor(object 'object',
      native int 'method') runtime managed {}
  .method public newslot virtual instance void Invoke(
      class System.IAsyncResult ar) runtime managed {}
}
