// The assembly that driver/regexes.c generates plugs this class.

.class abstract sealed Kiln.Runtime.PrecompiledRegexes
{
  // A Regex that was compiled ahead of time, or null.
  .method public static object Find(string pattern, int32 options, bool hasTimeout)
  {
    ldnull  ret
  }
}
