// Checks easing code that is written in C#. The first argument is the spellings of the curves, and the rest is one of
//   compile ROSLYN_FOLDER OUTPUT   with {"own": [files], "context": [files]} on standard input
//   serve LIBRARY SELECTION        which answers the adapter protocol
global using System;
global using System.Collections.Generic;
global using System.IO;
global using System.Linq;
global using System.Reflection;
global using System.Text.Json;
global using System.Text.Json.Nodes;
global using System.Text.RegularExpressions;
using Easecheck;
using Easecheck.Compiling;

Spelling.Learn(args[0]);
if (args[1] == "serve")
{
    // The stand-ins are in this assembly, whichever module of an engine is asked for.
    AppDomain.CurrentDomain.AssemblyResolve += (_, wanted) =>
        wanted.Name.Split(',', '.')[0] is "UnityEngine" or "Unity" or "GodotSharp" ? typeof(Trap).Assembly : null;
    Protocol.Serve(() => Port.Open(Protocol.Load(args[2]), args[3]));
    return 0;
}

AppDomain.CurrentDomain.AssemblyResolve += (_, wanted) =>
    Path.Combine(args[2], new AssemblyName(wanted.Name).Name + ".dll") is var file && File.Exists(file)
        ? Assembly.LoadFrom(file)
        : null;
try
{
    JsonElement files = JsonDocument.Parse(Console.OpenStandardInput()).RootElement;
    string[] Listed(string key) => Array.ConvertAll(files.Field(key).Items(), file => file.GetString()!);
    Compiler.Compile(Listed("own"), Listed("context"), args[3]);
    return 0;
}
catch (HostException error)
{
    Console.Error.Write(error.Message);
    return 1;
}
