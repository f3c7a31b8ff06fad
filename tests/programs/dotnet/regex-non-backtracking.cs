// The NonBacktracking engine is linked only on demand, and a delegate must count as demand.
// levels: 0
// stress: 0
using System.Text.RegularExpressions;

Func<string, string, RegexOptions, bool> isMatch = Regex.IsMatch;
Console.WriteLine(isMatch(new string('a', 100) + "!", "^(a+a+)+$", RegexOptions.NonBacktracking));
