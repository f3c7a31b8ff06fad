.assembly extern mscorlib {}
.assembly forever {}

.method static void Main() cil managed
{
  .entrypoint
Again:
  br Again
}
