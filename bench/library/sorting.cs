// Sorting and ordered collections: primitives, comparisons, comparers, trees and heaps.
var random = new Random(3);

int[] numbers = new int[2_000_000];
for (int i = 0; i < numbers.Length; i++)
    numbers[i] = random.Next();
Array.Sort(numbers);
Console.WriteLine(numbers[numbers.Length / 2]);

var staff = new List<Employee>();
for (int id = 0; id < 300_000; id++)
    staff.Add(new Employee(id, $"name{random.Next(100_000)}", random.Next(30_000, 90_000)));
staff.Sort((a, b) => a.Salary != b.Salary ? b.Salary.CompareTo(a.Salary) : a.Id.CompareTo(b.Id));
Console.WriteLine(staff[1000]);

List<string> names = staff.ConvertAll(employee => employee.Name);
names.Sort(StringComparer.Ordinal);
Console.WriteLine(names[names.Count / 3]);

var bySalary = new SortedDictionary<int, int>();
var queue = new PriorityQueue<Employee, long>();
foreach (Employee employee in staff)
{
    bySalary[employee.Id * 31 % 50_021] = employee.Salary;
    queue.Enqueue(employee, (long)employee.Id * 7919 % 400_009);
}
long checksum = 0;
while (queue.TryDequeue(out Employee? next, out _))
    checksum = checksum * 3 + bySalary[next.Id * 31 % 50_021];
Console.WriteLine(checksum);

record Employee(int Id, string Name, int Salary);
